/** The version of each language's files, by tag. Made by scripts/compile-messages.ts. */
declare module "virtual:catalogues" {
  const versions: Readonly<Record<string, string>>;
  export default versions;
}
