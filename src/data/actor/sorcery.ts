export const sorcerySchema = () => ({});
