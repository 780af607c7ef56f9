/** JSON that the build makes and the bundler inlines. tools/data.py lists the names. */
declare module "@built/*" {
  // biome-ignore lint/suspicious/noExplicitAny: each importer states the shape that it expects.
  const data: any;
  export default data;
}
