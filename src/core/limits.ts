export const MAX_FILE_BYTES = 1024 * 1024;
export const MAX_PACK_LEVELS = 500;
export const MAX_SEED_LENGTH = 256;
export const MAX_NAME_LENGTH = 24;
export const LEAST_MOVE_LIMIT = 2;
