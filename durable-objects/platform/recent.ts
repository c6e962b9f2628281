/** A map that forgets its oldest entries, so that no flood can fill the memory. */
export class Recent<Value> extends Map<string, Value> {
  constructor(private readonly most: number) {
    super();
  }

  override set(key: string, value: Value): this {
    this.delete(key);
    if (this.size >= this.most) this.delete(this.keys().next().value ?? '');
    return super.set(key, value);
  }
}
