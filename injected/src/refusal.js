/** A reason not to act. The executor puts the element's name before `detail`, and refs for `elements` after it. */
export class Refusal {
  /**
   * @param {string} code
   * @param {string} detail
   * @param {Element[]} [elements]
   */
  constructor(code, detail, elements = []) {
    this.code = code;
    this.detail = detail;
    this.elements = elements;
  }
}
