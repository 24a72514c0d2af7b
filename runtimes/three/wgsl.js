// Translates the GLSL of the shader library to WGSL. It knows the subset that the library keeps to: structs, pure functions,
// arrays, loops and #define constants. Each declared name gets an underscore, which keeps it clear of WGSL's reserved words.

/** @typedef {{ code: string, type: string, swizzled?: { code: string, letters: string } }} Value `type` is GLSL's. */

/** @type {Record<string, string>} */
const WGSL_TYPES = {
  float: 'f32', int: 'i32', uint: 'u32', bool: 'bool', void: '', sampler2D: 'texture_2d<f32>',
  ...Object.fromEntries([2, 3, 4].flatMap((size) => [[`vec${size}`, `vec${size}f`], [`ivec${size}`, `vec${size}i`], [`uvec${size}`, `vec${size}u`]])),
};
/** From the loosest to the tightest. */
const OPERATORS = ['||', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'].map((level) => level.split(' '));
const TOKEN = /0x[\da-f]+u?|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?u?|\w+|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S/gi;

/** @param {string} type */
const sizeOf = (type) => Number(/^[iu]?vec(\d)$/.exec(type)?.[1] ?? 1);
/** @param {string} type */
const scalarOf = (type) => (sizeOf(type) === 1 ? type : { i: 'int', u: 'uint' }[type[0]] ?? 'float');
/** @type {(scalar: string, size: number) => string} */
const vectorOf = (scalar, size) => (size === 1 ? scalar : `${scalar === 'float' ? '' : scalar[0]}vec${size}`);

/** @type {(type: string) => string} */
function wgslType(type) {
  const [, element, length] = /^(\w+)\[(.*)\]$/.exec(type) ?? [];
  return element ? `array<${wgslType(element)}, ${length}>` : WGSL_TYPES[type] ?? `${type}_`;
}

/**
 * WGSL spreads a scalar over a vector only in arithmetic.
 * @type {(value: Value, size: number) => string}
 */
const spread = ({ code, type }, size) => (sizeOf(type) < size ? `${wgslType(vectorOf(type, size))}(${code})` : code);

/** @type {(operator: string, left: Value, right: Value) => Value} */
function binary(operator, left, right) {
  const size = Math.max(sizeOf(left.type), sizeOf(right.type));
  const type = vectorOf(scalarOf(left.type), size);
  if (/^(<<|>>)$/.test(operator)) return { code: `(${left.code} ${operator} ${wgslType(vectorOf('uint', size))}(${right.code}))`, type };
  if (/^[&|^]$/.test(operator)) return { code: `(${spread(left, size)} ${operator} ${spread(right, size)})`, type };
  const code = `(${left.code} ${operator} ${right.code})`;
  if (/^[-+*/%]$/.test(operator)) return { code, type };
  return { code: size === 1 ? code : `${operator === '==' ? 'all' : 'any'}${code}`, type: 'bool' };
}

/** @type {(name: string, values: Value[]) => Value} */
function builtInCall(name, values) {
  const size = Math.max(...values.map(({ type }) => sizeOf(type)));
  const list = values.map((value) => spread(value, size)).join(', ');
  const type = vectorOf(scalarOf(values[0].type), size);
  if (name === 'uintBitsToFloat') return { code: `bitcast<f32>(${list})`, type: 'float' };
  if (name === 'floatBitsToUint') return { code: `bitcast<${wgslType(vectorOf('uint', size))}>(${list})`, type: vectorOf('uint', size) };
  if (name === 'texelFetch') return { code: `textureLoad(${values.map(({ code }) => code).join(', ')})`, type: 'vec4' };
  return { code: `${name === 'inversesqrt' ? 'inverseSqrt' : name}(${list})`, type: ['dot', 'length', 'distance'].includes(name) ? 'float' : type };
}

/** @type {(type: string, values: Value[]) => Value} */
function construction(type, values) {
  const isNumeric = type in WGSL_TYPES;
  /** @param {Value} value */
  const converted = (value) => (!isNumeric || sizeOf(type) === 1 || scalarOf(value.type) === scalarOf(type) ? value.code
    : `${wgslType(vectorOf(scalarOf(type), sizeOf(value.type)))}(${value.code})`);
  const cut = isNumeric && sizeOf(values[0].type) > sizeOf(type) ? `.${'xyz'.slice(0, sizeOf(type))}` : '';
  return { code: `${wgslType(type)}(${values.map(converted).join(', ')}${cut})`, type };
}

/**
 * The tokens, with macros expanded and without precisions.
 * @param {string} source
 */
function tokensOf(source) {
  /** @type {Map<string, string[]>} */
  const macros = new Map([['highp', []]]);
  const code = source.replace(/\/\/.*/g, '').replace(/^\s*#(?:define (\w+))?(.*)/gm, (_, name, rest) => {
    if (name) macros.set(name, rest.match(TOKEN) ?? []);
    return '';
  });
  /** @type {(token: string) => string[]} */
  const expanded = (token) => macros.get(token)?.flatMap(expanded) ?? [token];
  return (code.match(TOKEN) ?? []).flatMap(expanded);
}

class WgslTranslator {
  #tokens;
  #at = 0;
  /** @type {Map<string, Map<string, string>>} */
  #structs = new Map();
  /** @type {Map<string, string>[]} The types of variables and functions, innermost first. */
  #scopes = [new Map()];

  /** @param {string} source */
  constructor(source) {
    this.#tokens = tokensOf(source);
  }

  translate() {
    const pieces = [];
    while (this.#at < this.#tokens.length) pieces.push(this.#take('struct') ? this.#struct() : this.#declaration());
    return pieces.join('\n');
  }

  get #next() {
    return this.#tokens[this.#at];
  }

  /** @param {string} token */
  #take(token) {
    return this.#next === token && ++this.#at > 0;
  }

  /** @returns {never} */
  #fail() {
    throw new Error(`Boneless: the shader cannot be translated for WebGPU at "${this.#tokens.slice(this.#at, this.#at + 8).join(' ')}". Export again, and update boneless-three.`);
  }

  /** @param {string} token */
  #expect(token) {
    if (!this.#take(token)) this.#fail();
  }

  #word() {
    return /^\w+$/.test(this.#next ?? '') ? this.#tokens[this.#at++] : this.#fail();
  }

  /** @param {string} token */
  #isType(token) {
    return Object.hasOwn(WGSL_TYPES, token) || this.#structs.has(token);
  }

  /**
   * Items up to and with the closing token.
   * @template T
   * @param {string} end
   * @param {() => T} item
   */
  #list(end, item) {
    const items = [];
    while (!this.#take(end)) {
      items.push(item());
      this.#take(',');
    }
    return items;
  }

  /** @param {string} element */
  #arrayOf(element) {
    return this.#take('[') ? `${element}[${this.#list(']', () => this.#expression().code)}]` : element;
  }

  #typedName() {
    const element = this.#arrayOf(this.#word());
    const name = this.#word();
    return { name, type: this.#arrayOf(element) };
  }

  #struct() {
    const name = this.#word();
    this.#expect('{');
    const members = this.#list('}', () => this.#list(';', () => this.#typedName())).flat();
    this.#expect(';');
    this.#structs.set(name, new Map(members.map((member) => [member.name, member.type])));
    return `struct ${name}_ { ${members.map((member) => `${member.name}_: ${wgslType(member.type)}`).join(', ')} }`;
  }

  #declaration() {
    const isConstant = this.#take('const');
    const { name, type } = this.#typedName();
    if (this.#take('(')) return this.#function(name, type);
    const initial = this.#take('=') ? ` = ${this.#expression().code}` : '';
    this.#expect(';');
    this.#scopes[0].set(name, type);
    const keyword = this.#scopes.length > 1 ? 'var' : isConstant && !type.endsWith(']') ? 'const' : 'var<private>';
    return `${keyword} ${name}_: ${wgslType(type)}${initial};`;
  }

  /**
   * @param {string} name
   * @param {string} type
   * @returns {string}
   */
  #function(name, type) {
    this.#scopes[0].set(name, type);
    const inputs = this.#list(')', () => this.#typedName());
    this.#scopes.unshift(new Map(inputs.map((input) => [input.name, input.type])));
    const body = this.#block();
    this.#scopes.shift();
    // WGSL's parameters cannot be assigned to.
    const copies = inputs.map((input) => (input.type === 'sampler2D' ? '' : `var ${input.name}_ = ${input.name}_given;\n`));
    const list = inputs.map((input) => `${input.name}_${input.type === 'sampler2D' ? '' : 'given'}: ${wgslType(input.type)}`);
    return `fn ${name}_(${list.join(', ')})${type === 'void' ? '' : ` -> ${wgslType(type)}`} {\n${copies.join('')}${body}\n}`;
  }

  /** @returns {string} */
  #block() {
    this.#scopes.unshift(new Map());
    const statements = this.#take('{') ? this.#list('}', () => this.#statement()) : [this.#statement()];
    this.#scopes.shift();
    return `{\n${statements.join('\n')}\n}`;
  }

  /** @returns {string} */
  #statement() {
    if (this.#next === '{') return this.#block();
    if (this.#next === 'const' || this.#isType(this.#next)) return this.#declaration();
    if (this.#take('if')) return `if ${this.#primary().code} ${this.#block()}${this.#take('else') ? ` else ${this.#block()}` : ''}`;
    if (this.#take('while')) return `while ${this.#primary().code} ${this.#block()}`;
    if (this.#take('for')) {
      this.#expect('(');
      const start = this.#take(';') ? ';' : this.#statement();
      const [condition, step] = [this.#list(';', () => this.#expression().code), this.#list(')', () => this.#assignment())];
      return `for (${start} ${condition}; ${step}) ${this.#block()}`;
    }
    if (['return', 'break', 'continue'].includes(this.#next)) return `${this.#word()} ${this.#list(';', () => this.#expression().code)};`;
    return `${this.#list(';', () => this.#assignment()).join('; ')};`;
  }

  #assignment() {
    const before = /^(\+\+|--)$/.test(this.#next) ? this.#tokens[this.#at++] : '';
    const target = this.#postfix();
    const operator = before || (/^(\+\+|--|.*=)$/.test(this.#next) ? this.#tokens[this.#at++] : '');
    if (!operator.endsWith('=')) return target.code + operator;
    const given = this.#expression();
    const { code } = operator === '=' ? given : binary(operator.slice(0, -1), target, given);
    if (!target.swizzled) return `${target.code} = ${code}`;
    const { code: vector, letters } = target.swizzled;
    return `{ let whole = ${code}; ${[...letters].map((letter, index) => `${vector}.${letter} = whole[${index}];`).join(' ')} }`;
  }

  /** @returns {Value} */
  #expression() {
    const condition = this.#binary(0);
    if (!this.#take('?')) return condition;
    const { code, type } = this.#expression();
    this.#expect(':');
    return { code: `select(${this.#expression().code}, ${code}, ${condition.code})`, type };
  }

  /**
   * @param {number} level
   * @returns {Value}
   */
  #binary(level) {
    if (level === OPERATORS.length) return this.#unary();
    let value = this.#binary(level + 1);
    while (OPERATORS[level].includes(this.#next)) value = binary(this.#tokens[this.#at++], value, this.#binary(level + 1));
    return value;
  }

  /** @returns {Value} */
  #unary() {
    if (!['-', '!', '~'].includes(this.#next)) return this.#postfix();
    const operator = this.#tokens[this.#at++];
    const { code, type } = this.#unary();
    return { code: `(${operator}${code})`, type };
  }

  #postfix() {
    let value = this.#primary();
    for (;;) {
      const { code, type } = value;
      if (this.#take('[')) {
        value = { code: `${code}[${this.#list(']', () => this.#expression().code)}]`, type: scalarOf(type).replace(/\[.*/, '') };
      } else if (this.#take('.')) {
        const name = this.#word();
        const member = this.#structs.get(type)?.get(name);
        value = member ? { code: `${code}.${name}_`, type: member }
          : { code: `${code}.${name}`, type: vectorOf(scalarOf(type), name.length), swizzled: name.length > 1 ? { code, letters: name } : undefined };
      } else {
        return value;
      }
    }
  }

  /** @returns {Value} */
  #primary() {
    if (this.#take('(')) {
      const { code, type } = this.#expression();
      this.#expect(')');
      return { code: `(${code})`, type };
    }
    if (/^\.?\d/.test(this.#next)) {
      const code = this.#tokens[this.#at++];
      return { code, type: /u$/i.test(code) ? 'uint' : /^(0x.*|\d+)$/.test(code) ? 'int' : 'float' };
    }
    const word = this.#word();
    const name = this.#isType(word) ? this.#arrayOf(word) : word;
    const declared = this.#scopes.find((scope) => scope.has(name))?.get(name);
    // What the source does not declare is the host's: its textures, and its array of numbers.
    if (!this.#take('(')) return declared ? { code: `${name}_`, type: declared } : { code: name, type: /^(true|false)$/.test(name) ? 'bool' : 'vec4[]' };
    const values = this.#list(')', () => this.#expression());
    if (this.#isType(word)) return construction(name, values);
    return declared ? { code: `${name}_(${values.map(({ code }) => code).join(', ')})`, type: declared } : builtInCall(name, values);
  }
}

/** @param {string} glsl */
export const toWgsl = (glsl) => new WgslTranslator(glsl).translate();
