export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

export type OwnershipName = keyof typeof OWNERSHIP;
export type RoleName = keyof typeof ROLES;

/** The lowest role that has each permission, until the `core.permissions` setting says otherwise. */
export const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  ITEM_CREATE: ROLES.ASSISTANT,
  MACRO_SCRIPT: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CONFIGURE: ROLES.TRUSTED,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
};

/** `CONST`, as far as both generations share it. */
export const SHARED_CONSTANTS = {
  BASE_DOCUMENT_TYPE: "base",
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  USER_ROLES: ROLES,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  SORT_INTEGER_DENSITY: 100_000,
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
};

export const GENERATION_CONSTANTS = {
  13: {
    ACTIVE_EFFECT_MODES: { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 },
    DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  },
  14: { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } },
};
