/** The build ships each icon that a call with a literal name asks for. */
export const iconPath = (name: string): string => `systems/boreal/icons/${name}.svg`;

export const templatePath = (name: string): string => `systems/boreal/templates/${name}.hbs`;
