// The shapes that the JSDoc comments name. Nothing loads this file but the type checker.

type Child = Node | string | number | false | null | undefined | Child[];
type RuleValue = number | string | boolean | null;
// biome-ignore lint/suspicious/noExplicitAny: each game gives these its own shape
type OfGame = any;
type Rules = Record<string, OfGame>;

/** What Python tells the app, in one language: see web/table_setup.py. */
interface Setup {
  language: string;
  thousands: string;
  decimal: string;
  /** A date's pattern for each month. */
  months: string[];
  plurals: string;
  messages: Record<string, string[]>;
  games: Record<string, GameSetup>;
  history: { wording: Record<string, string>; passedOver: string[]; floors: string[] };
}

interface GameSetup {
  title: string;
  sizes: number[];
  usualSize: number;
  zeroSum: boolean;
  example: string;
  scaleRules: string[];
  rules: Record<string, RuleSetup>;
  presets: Record<string, Rules>;
}

interface RuleSetup {
  usual: RuleValue;
  meaning: string;
  numbers: [number, number] | null;
  choices: [RuleValue, string][];
}

// ---- The twin of scorekeeper/session and scorekeeper/games

interface Deal {
  seats: number[];
  dealer: number | null;
  facts: OfGame | null;
  points: number[];
  stretch: number | null;
}

interface Adjustment {
  slot: number;
  points: number;
  reason: string;
}

/** Never changed in place: an action gives a new one. */
interface Session {
  game: string;
  rules: Rules;
  date: string;
  name: string | null;
  roster: string[];
  seats: number[];
  bench: number[];
  first_dealer: number | null;
  bids: OfGame | null;
  deals: Deal[];
  adjustments: Adjustment[];
  open: boolean;
  deleted: boolean;
  /** Only a club gives a session one. */
  rate?: string | null;
}

interface Sum {
  name: string;
  slot: number;
  points: number;
  deals: number;
  place: number | null;
}

interface Cut<Item> {
  from: number;
  to: number;
  were: Item[];
}

/** What undo puts back. */
interface Replaced {
  parts: Partial<Session>;
  joined?: number;
  deals?: Cut<Deal>;
  adjustments?: Cut<Adjustment>;
}

type Detail = Record<string, OfGame>;

interface Action {
  id: string;
  at: string;
  kind: string;
  detail: Detail;
  replaced: Replaced | null;
  undone: boolean;
  /** Its place in the order of reaching the club, if that is not its place in the history. */
  arrived?: number;
}

/** A session with its history. */
interface Table {
  session: Session;
  history: Action[];
}

/** What a user did, as a queue and a pocket file hold it: see exchange/phone/changes.py. */
interface Wish {
  kind: string;
  facts?: OfGame;
  points?: OfGame;
  dealer?: number | null;
  seats?: string[];
  number?: number;
  deals?: number | null;
  players?: string[];
  player?: string;
  other?: string;
  reason?: string;
  date?: string;
  name?: string;
  rules?: Rules;
  of?: string;
}

interface Change extends Wish {
  id: string;
  at: string;
}

interface Start {
  game: string;
  players: string[];
  bench: string[];
  rules: Rules;
  dealer: string | null;
  date: string;
  name: string | null;
}

interface Game {
  checkTable?(seats: number, rules: Rules): void;
  checkBids?(bids: OfGame, players: string[], rules: Rules): unknown;
  /** Refuses a deal that cannot have happened. */
  score(facts: OfGame, players: string[], rules: Rules): number[];
  reasons(facts: OfGame, players: string[], rules: Rules): string[];
  inWords(facts: OfGame, players: string[]): string;
  dealing(seats: number, rules: Rules): string;
  describe(rules: Rules): string[];
  direction?(number: number, rules: Rules): string | null;
}

interface Card {
  rank: string;
  suit: string;
}

interface Bid extends Card {
  sign?: string;
  second?: Card;
}

interface Bids {
  bids: Bid[];
  move: { way: string; by: number | null } | null;
}

// ---- The screens

/** What a screen showed when a change was made. */
interface Saw {
  seen: number;
  answered: string[];
  number: number;
  players: string[];
  seats: number[];
  bench: number[];
  bids: OfGame | null;
  part: unknown;
}

/** Where the app runs: served by a club, or alone as pocket. */
interface Host {
  key: string;
  scores: boolean;
  mayDelete: boolean;
  atTournament: boolean;
  known: string[];
  back: string | null;
  alike(name: string): Promise<string[]>;
  href(screen: string): string;
  title(): string;
  table(): Table;
  /** How many actions of the history are confirmed. */
  seen(): number;
  /** Milliseconds since another phone did this. Infinity if it was this one. */
  sinceOther(action: Action): number;
  /** Throws a Refusal, and then stores none of them. */
  post(wishes: Wish[], saw?: Partial<Saw>): void;
  /** Why nothing can be saved just now. */
  blocked(): string;
  status(): string;
  questions(): Child;
  menu(): Child;
  result(): Child;
  /** Why a tournament's card takes no further deal, if that is so. */
  roundIsOver?: () => string;
  /** Only for the link on a tournament's card, which seats nobody. Gives why it was refused. */
  reportSeat?: (named: string, sat: string) => Promise<string | null>;
  /** Stores what one point is worth, where this phone may. Gives why it was refused. */
  saveRate?: (rate: string) => Promise<string | null>;
}

interface View {
  title: string;
  parts: Child;
  refresh?(): void;
}

interface Draft {
  form: string;
  number: number;
  players: string[];
  dealer: number | null;
  saw: Partial<Saw>;
  own: OfGame;
}

interface FormContext {
  own: OfGame;
  draft: Draft;
  session: Session;
  update(changes: object): void;
  /** Only for the coming deal. */
  storeBids?(bids: OfGame, changes: object): void;
  save: Child;
}

interface Form {
  blank(bids: OfGame | null): OfGame;
  of(deal: Pick<Deal, "facts" | "points" | "stretch">): OfGame;
  /** The wish's own fields, or the sentence that says what is missing. */
  read(draft: Draft): Partial<Wish> | string;
  draw(context: FormContext): { question: string; stage: string; body: Child; more?: Child };
  follow?(draft: Draft, bids: OfGame | null): Draft | null;
}

// ---- Served by a club

interface Confirmed extends Table {
  uid: string;
  version: number;
}

interface Waiting {
  session: number;
  uid: string | null;
  order: number;
  change: Change;
  saw: Saw;
  refused?: string;
}

interface Trouble {
  why: string;
  theirs?: string;
  rivals?: Action[];
  ended?: boolean;
  isSame?: boolean;
  mayInsist?: boolean;
}

// ---- Pocket

interface Sent {
  uid: string;
  at: string;
  start: Start;
  changes: Change[];
}

/** Lets the lists be drawn without playing each session through. */
interface Summary extends Pick<Session, "game" | "rules" | "date" | "name" | "open" | "deleted"> {
  players: string[];
  bench: string[];
  deals: number;
  sums: Sum[];
}

interface Kept extends Sent {
  format: number;
  summary: Summary;
  sent?: string;
  declined?: string[];
}
