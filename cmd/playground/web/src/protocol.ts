// Code generated from the types of cmd/playground/internal/engine, which explain them. DO NOT EDIT.

export interface Methods {
  analyse: { params: Script; result: Analysis };
  answer: { params: string; result: Record<string, never> };
  cancel: { params: string; result: Record<string, never> };
  check: { params: Script; result: Marks | null };
  collection: { params: Script; result: Playable };
  colours: { params: string; result: Colours };
  complete: { params: ScriptPlace; result: Completions };
  completeInput: { params: ScriptPlace; result: Completions };
  condition: { params: string; result: Record<string, never> };
  course: { params: string; result: Course };
  courses: { params: Record<string, never>; result: Title[] };
  decode: { params: File; result: string };
  draft: { params: DraftRequest; result: Draft };
  enter: { params: InputRequest; result: Entered };
  examples: { params: Record<string, never>; result: Example[] };
  export: { params: ExportRequest; result: File };
  fillSheet: { params: SheetRequest; result: Filled };
  findClass: { params: ClassRequest; result: FoundClass };
  fixes: { params: FixRequest; result: Fix[] };
  format: { params: Script; result: string };
  handOut: { params: ExerciseSet; result: Handing };
  help: { params: ScriptPlace; result: Help | null };
  inspect: { params: BookCell; result: Inspection | null };
  lesson: { params: LessonID; result: Lesson };
  lessonOfFile: { params: Script; result: LessonID | null };
  manual: { params: Record<string, never>; result: ManualEntry[] };
  markPupil: { params: BookCell; result: PupilMarks | null };
  mistakes: { params: Record<string, never>; result: Mistake[] };
  newExercise: { params: ExerciseRequest; result: Script };
  pack: { params: PackRequest; result: File };
  packSet: { params: ExerciseSet; result: File };
  picture: { params: PictureRequest; result: Picture | null };
  play: { params: GameRequest; result: Game | null };
  prove: { params: ProofRequest; result: Proof | null };
  readSet: { params: File[]; result: FoundSet };
  run: { params: RunRequest; result: Outcome };
  saveMarks: { params: Output; result: File };
  share: { params: Script; result: Shared };
  sheetHeadings: { params: File; result: string[] };
  step: { params: StepRequest; result: Outcome };
  templates: { params: Record<string, never>; result: Title[] };
  thumbnail: { params: Example; result: Drawing | null };
  unfinished: { params: string; result: boolean };
  unpack: { params: UnpackRequest; result: Work };
  written: { params: string; result: File };
}

export interface Analysis {
  problems: Problem[];
  hasTests: boolean;
  length: number;
}

export interface BookCell {
  row: number;
  column: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  color: string;
}

export interface Breakpoint {
  line: number;
  condition?: string;
}

export interface Brush {
  name: string;
  drawing: Drawing;
}

export interface Cell {
  row: number;
  col: number;
}

export interface Change {
  from: number;
  to: number;
  insert: string;
}

export interface Class {
  id: string;
  name: string;
  title: string;
  files: Record<string, string>;
  language?: string;
  trial?: string;
}

export interface ClassRequest {
  set: ExerciseSet;
  files: File[];
  pattern: string;
}

export interface Collection {
  file: Script;
  kind: string;
}

export interface Colours {
  classes: string[];
  tokens: number[];
}

export interface Column {
  name: string;
  title: string;
  max_score: number;
}

export interface Command {
  name: string;
  usage: string;
  help: string;
  givesValue: boolean;
}

export interface Completion {
  label: string;
  detail: string;
  summary: string;
}

export interface Completions {
  from: number;
  options: Completion[];
}

export interface Course {
  name: string;
  title: string;
  summary: string;
  lessons: ListedLesson[];
  edition: string;
}

export interface Display {
  expression: string;
  text: string;
  failed: boolean;
  changed: boolean;
}

export interface Document {
  name: string;
  lesson?: LessonID;
  text: string;
  edited: number;
  attached?: Record<string, string>;
  done?: boolean;
  hints?: number;
  passed?: string;
}

export interface Dots {
  width: number;
  height: number;
  pixels: string;
}

export interface Draft {
  lines: number[];
  picture: number;
  fault?: string;
  kinds: string[];
  kind: string;
  rows: number;
  cols: number;
  brushes: Brush[];
  place?: Place;
  change?: Change;
}

export interface DraftRequest {
  script: Script;
  picture?: number;
  cursor: number;
  stroke?: Stroke;
  swap?: Cell[];
  size?: number[];
  add?: string;
}

export interface Drawing {
  width: number;
  height: number;
  area: Box;
  boxes: Box[];
  rulers: Label[];
  dots?: Dots;
  layers: Layer[];
}

export type End = "finished" | "failed" | "stopped" | "paused" | "left";

export interface Entered {
  pause?: Pause;
  breakpoints?: Breakpoint[];
  game?: Game;
}

export interface Entry {
  kind: EntryKind;
  text: string;
  rows?: string[][];
  frame?: number;
  problem?: Problem;
}

export type EntryKind = "output" | "board" | "value" | "note" | "file" | "problem" | "table";

export interface Example {
  group: string;
  name: string;
  title: string;
  summary: string;
  text: string;
  files: Record<string, string>;
}

export interface ExerciseRequest {
  template: string;
  title: string;
  taken: string[];
}

export interface ExerciseSet {
  id: string;
  title: string;
  exercises: string[];
  files: Record<string, string>;
  language?: string;
}

export type ExportFormat = "png" | "svg" | "gif" | "html";

export interface ExportRequest {
  format: ExportFormat;
  view: View;
  frame: number;
}

export interface File {
  name: string;
  data: string;
}

export interface Filled {
  data: string;
  count: number;
  replaced: number;
  notInSheet: string[];
  noWork: string[];
  undecided: string[];
}

export interface FilmProgress {
  done: number;
  total: number;
}

export interface Fix {
  title: string;
  change: Change;
}

export interface FixRequest {
  script: Script;
  problem: number;
}

export interface FoundClass {
  exercises: Column[];
  pupils: string[];
  layouts: string[];
  ignored: string[];
  unread: string[];
  warnings: Problem[];
  faults: Problem[];
  doubt: string;
  readings: Layout[];
}

export interface FoundSet {
  set: ExerciseSet;
  titles: string[];
}

export interface Game {
  moves: GameMove[];
  chosen: Cell[];
  count: number;
  score: string;
  solved: boolean;
  hint?: string;
  remark: string;
  titles: string[];
  level: number;
  needsOptimum: boolean;
}

export type GameAction = "start" | "move" | "tap" | "choose" | "undo" | "hint" | "restart" | "level" | "optimum" | "leave";

export interface GameMove {
  name: string;
  direction?: string;
  keys: string[];
}

export interface GameRequest {
  action: GameAction;
  frame: number;
  collection?: Collection;
  move?: string;
  cell?: Cell;
  number?: number;
}

export interface Handing {
  class?: Class;
  problems: Problem[];
}

export interface Help {
  from: number;
  to: number;
  usage: string;
  summary: string;
  topic?: string;
}

export interface InputRequest {
  text: string;
  breakpoints: Breakpoint[];
}

export interface Inspection {
  text: string;
  advice: string;
  trials: Trial[];
}

export interface Label {
  text: string;
  x: number;
  y: number;
  size: number;
  color: string;
  ends?: boolean;
}

export interface Layer {
  key: string;
  size: number;
  shapes: Shape[];
  at: string;
  labels: Label[];
  lines: string;
  color: string;
}

export interface Layout {
  pattern: string;
  students: string[];
  ignored: number;
}

export interface Lesson {
  title: string;
  task: Paragraph[];
  hints: Paragraph[][];
  starter: string;
  debrief: Paragraph[];
  model: string;
  commands: Command[];
  limit: number;
  isEnglish: boolean;
}

export interface LessonID {
  course: string;
  name: string;
}

export interface ListedLesson {
  name: string;
  title: string;
  worth: number;
  hasOther: boolean;
}

export interface ManualEntry {
  section: string;
  title: string;
  usage: string;
  summary: string;
  details: Paragraph[];
  example: string;
  output: string;
}

export interface Marks {
  passed: boolean;
  score: number;
  total: number;
  tests: TestMark[];
  faults: Problem[];
  onTheWay: boolean;
  notes: string[];
  output: string;
}

export interface Mistake {
  column: number;
  rows: number[];
  test: string;
  reason: string;
}

export type Motion = "step" | "next" | "finish" | "continue" | "back" | "quit";

export interface Outcome {
  end: End;
  failedAt?: Place;
  pause?: Pause;
  milliseconds: number;
}

export type Output = "marks.xlsx" | "marks.csv" | "feedback.zip";

export interface PackRequest {
  work: Work;
  handIn?: string;
}

export interface Paragraph {
  text: string;
  verbatim?: boolean;
  boards?: Drawing[];
}

export interface Pause {
  place?: Place;
  failed: boolean;
  canGoBack: boolean;
  calls: string[];
  displays: Display[];
  variables: Variable[];
}

export interface Picture {
  kind: string;
  rows: number;
  cols: number;
  caption: string;
  line: number;
  drawing?: Drawing;
  text?: string;
}

export interface PictureRequest {
  view: View;
  frame: number;
  width: number;
  height: number;
  letter: number;
  asText: boolean;
}

export interface Place {
  file: string;
  from: number;
  to: number;
  line: number;
  before: string;
  marked: string;
  after: string;
}

export interface Playable {
  kinds: string[];
  isLevels: boolean;
}

export interface Problem {
  message: string;
  place?: Place;
  detail?: string;
  hint?: string;
  calls: string[];
  warning?: boolean;
}

export interface Progress {
  stage: string;
  best: number;
  bound: number;
  seconds: number;
}

export interface Proof {
  title: string;
  soundness: Soundness;
  problems: Problem[];
  tests: TestProof[];
  task: Paragraph[];
  given?: Drawing;
}

export interface ProofRequest {
  set: ExerciseSet;
  name: string;
}

export interface PupilMarks {
  scores: number[];
  total: number;
  late: boolean;
  notes: string[];
}

export interface Reply {
  id: number;
  result: unknown;
  error?: string;
  update?: Update;
  film?: FilmProgress;
}

export interface RunRequest {
  script: Script;
  files?: Record<string, string>;
  exercise?: string;
  motion?: Motion;
  breakpoints: Breakpoint[];
  displays?: string[];
}

export interface Script {
  name: string;
  text: string;
  lesson?: LessonID;
}

export interface ScriptPlace {
  script: Script;
  offset: number;
}

export interface SetRecord {
  id: string;
  title: string;
}

export interface Setup {
  files: Record<string, string>;
  class?: Class;
  language?: string;
}

export interface Shape {
  color: string;
  path: string;
}

export interface Shared {
  text: string;
  files: Record<string, string>;
  isHandout: boolean;
}

export interface SheetRequest {
  sheet: File;
  column: number;
}

export type Soundness = "sound" | "broken" | "noModel" | "modelFails" | "starterPasses";

export interface StepRequest {
  motion: Motion;
  breakpoints: Breakpoint[];
}

export interface Stroke {
  brush: number;
  cells: Cell[];
}

export interface TestBoard {
  drawing: Drawing;
  passed: boolean;
  frame?: number;
}

export interface TestMark {
  name: string;
  passed: boolean;
  figures: string;
  problems: Problem[];
  explanation: string;
  boards: TestBoard[];
  frame?: number;
}

export interface TestProof {
  name: string;
  worth: number;
  hidden: boolean;
  model: boolean;
  starter: boolean;
  explanation: string;
}

export interface Title {
  name: string;
  title: string;
  summary?: string;
}

export interface Trial {
  name: string;
  passed: boolean;
  hidden: boolean;
  score: number;
  worth: number;
  explanation: string;
  drawing?: Drawing;
  board: string;
  caption: string;
}

export interface UnpackRequest {
  name: string;
  zip?: string;
  files?: File[];
}

export interface Update {
  clear: boolean;
  skipped: boolean;
  entries: Entry[];
  frames: number;
  progress?: Progress;
  asking: boolean;
  swollen: boolean;
}

export interface Variable {
  name: string;
  type: string;
  text: string;
  local: boolean;
  changed: boolean;
}

export type View = "timeline" | "game" | "draft";

export interface Work {
  student: string;
  saved: number;
  sets: SetRecord[];
  documents: Document[];
}
