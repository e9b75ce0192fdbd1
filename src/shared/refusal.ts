/** Input that Lychgate will not take. Its message is a sentence for the DM, and names the cause. */
export class Refusal extends Error {
  override name = 'Refusal'
}
