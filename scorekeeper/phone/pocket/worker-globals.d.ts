// `scorekeeper pocket` writes these above worker.js.

declare const VERSION: string;
declare const FILES: string[];
