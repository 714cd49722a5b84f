import { deflateRawSync } from "node:zlib";

/**
 * The fragment of a link to a scene. Written apart from the page's own encoder, so that a change of
 * format, which would break readers' links, breaks the tests too.
 * @param {string} scene
 */
export function fragmentOf(scene) {
  return `#v1&scene=${deflateRawSync(scene).toString("base64url")}z`;
}
