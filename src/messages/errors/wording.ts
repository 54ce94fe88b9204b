/** A sentence for each error code, from the data that the code carries. */
export type ErrorWording<Errors> = { readonly [Code in keyof Errors]: (data: Errors[Code]) => string };

export const HEADER_EXAMPLES = { start: 'start: 3 5', mines: 'mines: 10', continues: 'continues: left, top' };
