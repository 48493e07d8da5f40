export type Generation = 13 | 14;

const BUILDS = { 13: 351, 14: 359 };

export const versionOf = (generation: Generation): string => `${generation}.${BUILDS[generation]}`;

/** The Foundry release being imitated. The browser entry sets it before anything reads a schema. */
export const release: { generation: Generation; readonly build: number; readonly version: string } = {
  generation: 14,
  get build() {
    return BUILDS[this.generation];
  },
  get version() {
    return versionOf(this.generation);
  },
};
