/** Parses the part of Foundry's dice notation that the system may use. */

export type Expression =
  | { kind: "number"; value: number }
  | { kind: "dice"; count: Expression; faces: Expression; modifiers: string[]; flavor: string }
  | { kind: "call"; operation: (...values: number[]) => number; operands: Expression[] };

const FUNCTIONS: Record<string, (...values: number[]) => number> = {
  floor: Math.floor,
  ceil: Math.ceil,
  min: Math.min,
  max: Math.max,
};
const OPERATORS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};
const MODIFIER = /[kd][hl]\d*|[rx](?:[<>]?=?\d+)?/y;

export function parseFormula(formula: string): Expression {
  let position = 0;

  const fail = (): never => {
    throw new Error(`"${formula}" is not a valid formula: see character ${position + 1}`);
  };
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = position;
    const match = pattern.exec(formula)?.[0];
    position += match?.length ?? 0;
    return match?.trim();
  };
  const label = (): string => take(/\s*\[[^[\]]*\]/y)?.slice(1, -1) ?? "";

  const chain = (operators: RegExp, operand: () => Expression): Expression => {
    let left = operand();
    for (let symbol = take(operators); symbol; symbol = take(operators)) {
      left = { kind: "call", operation: OPERATORS[symbol] ?? fail(), operands: [left, operand()] };
    }
    return left;
  };
  const sum = (): Expression => chain(/\s*[+-]/y, () => chain(/\s*[*/]/y, signed));

  const signed = (): Expression => {
    const sign = take(/\s*[+-]?\s*/y);
    if (sign === "-") return { kind: "call", operation: (value) => -value, operands: [signed()] };
    return sign ? signed() : term();
  };

  const term = (): Expression => {
    const count = atom();
    if (!take(/d/iy)) {
      label();
      return count ?? fail();
    }
    const faces = atom() ?? fail();
    const modifiers: string[] = [];
    for (let modifier = take(MODIFIER); modifier; modifier = take(MODIFIER)) modifiers.push(modifier);
    return { kind: "dice", count: count ?? { kind: "number", value: 1 }, faces, modifiers, flavor: label() };
  };

  const atom = (): Expression | undefined => {
    const digits = take(/\d+(\.\d+)?/y);
    if (digits) return { kind: "number", value: Number(digits) };
    const opening = take(/(floor|ceil|min|max)?\(/y);
    if (!opening) return undefined;
    const operation = FUNCTIONS[opening.slice(0, -1)];
    const first = sum();
    const operands = [first];
    while (operation && take(/\s*,/y)) operands.push(sum());
    if (!take(/\s*\)/y)) fail();
    return operation ? { kind: "call", operation, operands } : first;
  };

  const expression = sum();
  return formula.slice(position).trim() === "" ? expression : fail();
}
