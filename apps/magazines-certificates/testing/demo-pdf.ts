// For browser tests, which may not import a server's code.
export { demoPdf } from '../server/demo-pdf';
