import * as v from 'valibot';

export const wholeSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
