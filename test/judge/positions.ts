/** Small positions that the judge's tests start from. */

/** Stark can attack Seagard, and Baratheon has a march left, so the round goes on after the battle. */
export const BEFORE_A_BATTLE = `
round: 2
phase: action
tracks: { iron-throne: [stark, lannister, baratheon] }
areas:
  moat-cailin: { house: stark, units: { footman: 2 }, order: march-0 }
  white-harbor: { house: stark, units: { footman: 1 }, order: march-minus-1 }
  seagard: { house: lannister, units: { knight: 1 } }
  kingswood: { house: baratheon, units: { footman: 1 }, order: march-0 }
`;

export const BEFORE_A_CLASH = `
round: 2
phase: westeros
decks: { I: [last-days-of-summer], II: [clash-of-kings], III: [last-days-of-summer] }
`;

export const STARK_ORDERS = 'Winterfell: march +1\nWhite Harbor: consolidate\nShivering Sea: support';
