export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
