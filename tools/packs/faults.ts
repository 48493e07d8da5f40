import { nearNames } from "../suggest.ts";

export interface Fault {
  file: string;
  /** Where in the file, such as `items.0.system.cost`; empty for the whole file. */
  path: string;
  message: string;
}

export const describeFault = ({ file, path, message }: Fault): string =>
  [file, path, message].filter(Boolean).join(": ");

/** A spot in a source file, at which faults can be recorded. */
export class Place {
  readonly #faults: Fault[];
  readonly file: string;
  readonly path: string;

  constructor(faults: Fault[], file: string, path = "") {
    this.#faults = faults;
    this.file = file;
    this.path = path;
  }

  at(key: string | number): Place {
    return new Place(this.#faults, this.file, this.path ? `${this.path}.${key}` : String(key));
  }

  fault(message: string): undefined {
    this.#faults.push({ file: this.file, path: this.path, message });
    return undefined;
  }

  unknownKey(key: string, known: string[]): undefined {
    return this.at(key).fault(`unknown key${nearNames(key.slice(key.lastIndexOf(".") + 1), known)}`);
  }
}
