/** The forms of madness, in the order of a d20. Their words are at `BOREAL.madness.<form>.name` and `.text`. */
export const MADNESSES = [
  ...(["catatonia", "delusion", "dipsomania", "hallucination", "hebephrenia"] as const),
  ...(["homicidalMania", "kleptomania", "lunacy", "mania", "manicDepression"] as const),
  ...(["megalomania", "melancholia", "monomania", "paranoia", "gambling"] as const),
  ...(["lying", "sadomasochism", "schizoidism", "schizophrenia", "suicidalMania"] as const),
] as const;
export type Madness = (typeof MADNESSES)[number];
