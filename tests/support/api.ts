import { derivePassword } from '../../src/engine/contract/password';

export const ADMIN = { email: 'admin@example.org', password: 'Correct-horse-7' };

/** Values as multipart: a File is a file part, and null an empty one. */
export function form(values) {
  const data = new FormData();
  for (const [name, value] of Object.entries(values)) {
    data.append(
      name,
      value instanceof Blob
        ? value
        : value !== null && typeof value === 'object'
          ? JSON.stringify(value)
          : (value ?? ''),
    );
  }
  return data;
}

/** A caller of the API. Paths are below /api/v1; an answer is `{ status, headers, body, response }`. */
export function apiClient(origin, token?, ownHeaders = {}) {
  async function request(method, path, body?, headers = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const answer = await fetch(`${typeof origin === 'function' ? origin() : origin}/api/v1${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...ownHeaders,
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : body,
    });
    const parsed = answer.headers.get('content-type')?.includes('json')
      ? await answer.json()
      : Buffer.from(await answer.arrayBuffer());
    return { status: answer.status, headers: answer.headers, body: parsed, response: parsed.response ?? parsed.data };
  }
  return {
    token,
    request,
    get: (path) => request('GET', path),
    post: (path, body?) => request('POST', path, body),
    put: (path, body?) => request('PUT', path, body),
    delete: (path, body?) => request('DELETE', path, body),
    /** For set-up: the created record, or a thrown error. */
    async create(path, body) {
      const answer = await request('POST', path, body);
      if (answer.status !== 200) throw new Error(`POST ${path}: ${JSON.stringify(answer.body)}`);
      return answer.response;
    },
  };
}

/** A caller signed in as `account`, with its `user` data. */
export async function signIn(origin, { email, password }) {
  const { token, userData } = await apiClient(origin).create('/login', {
    email,
    password: derivePassword(email, password),
  });
  return { ...apiClient(origin, token), user: userData, email, password };
}
