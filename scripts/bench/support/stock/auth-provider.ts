import type { AuthProvider } from 'react-admin';

export const authProvider: AuthProvider = {
  login: async () => localStorage.setItem('authToken', 'signed in'),
  logout: async () => localStorage.removeItem('authToken'),
  checkError: async () => undefined,
  async checkAuth() {
    if (!localStorage.getItem('authToken')) throw new Error('Not signed in.');
  },
};
