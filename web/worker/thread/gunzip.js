/** @param {Response} response */
export const gunzip = (response) =>
  new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
