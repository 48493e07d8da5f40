import { report } from "./problems.ts";

/** Names that the language, Handlebars and test tools probe on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "length", "nodeType", "asymmetricMatch", "$$typeof", "__esModule"]);

/** Throws, and reports too, so that a `catch` in the system cannot hide it. */
export function unimplemented(what: string): never {
  const message = `The sandbox does not implement ${what}`;
  report("unimplemented", message);
  throw new Error(message);
}

/** Wraps an object so that reading a member it lacks throws. Test for optional members with `in`. */
export function strict<T extends object>(name: string, target: T): T {
  return new Proxy(target, {
    get(object, key, receiver): unknown {
      if (typeof key === "symbol" || key in object || PROBES.has(key)) return Reflect.get(object, key, receiver);
      return unimplemented(`${name}.${key}`);
    },
  });
}

/** Makes the instances of a class, and of its subclasses, strict without wrapping each one. */
export function strictInstances(name: string, type: { prototype: object }): void {
  const tail = {};
  Reflect.setPrototypeOf(tail, Reflect.getPrototypeOf(type.prototype));
  Reflect.setPrototypeOf(type.prototype, strict(name, tail));
}
