declare module "icon:*" {
  /** SVG path data in a 512 × 512 box, for `<Icon path>`, an SVG `<path d>` or a canvas `Path2D`. */
  const path: string;
  export default path;
}
