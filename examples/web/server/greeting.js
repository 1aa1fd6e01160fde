/**
 * What the server prints once it listens.
 * @param {{ address: string, port: number }} server
 * @param {string[] | undefined} home This computer's addresses, if the server is open to the home network.
 */
export function greeting({ address, port }, home) {
  const here = `Batamo is at ${address} (Ctrl-C stops it)`;
  if (!home) return `${here}\nTo let in the phones of the home network, add --lan.`;
  if (home.length === 0) return `${here}\nThis computer is on no home network. Connect it to one, and start again.`;
  return `${here}\nOn the other devices, open ${home.map((host) => `http://${host}:${port}/`).join(' or ')}`;
}
