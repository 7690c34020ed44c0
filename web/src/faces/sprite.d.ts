/** Made by `scripts/draw-faces.ts`. */
declare module "virtual:faces" {
  const address: string;
  export default address;
}
