// What the daily's set-up offers as buttons. Old buttons carry these, so the lists may only grow.

/** From west to east. */
export const SETUP_ZONES = [
  'America/Los_Angeles',
  'America/Denver',
  'America/Mexico_City',
  'America/Chicago',
  'America/Bogota',
  'America/New_York',
  'America/Buenos_Aires',
  'America/Sao_Paulo',
  'UTC',
  'Europe/London',
  'Europe/Berlin',
  'Europe/Athens',
  'Europe/Moscow',
  'Asia/Kolkata',
  'Asia/Singapore',
  'Asia/Tokyo',
  'Australia/Sydney',
  'Pacific/Auckland',
] as const;
export type SetupZone = (typeof SETUP_ZONES)[number];

export const SETUP_HOURS = ['7', '9', '12', '17', '20'] as const;
export type SetupHour = (typeof SETUP_HOURS)[number];

export const SETUP_DAYS = ['every-day', 'weekdays'] as const;
export type SetupDays = (typeof SETUP_DAYS)[number];
