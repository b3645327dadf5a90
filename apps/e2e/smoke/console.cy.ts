const ENTERPRISES = 'enterprises-agencies-evaluators';

const SCREENS = {
  [ENTERPRISES]: '/enterprise/list',
  'invoices-reimbursements': '/all',
  'magazines-certificates': '/certificate',
  assessments: '/assessment/list',
  'notices-banners': '/notice/list',
  'users-roles': '/platform/user',
  'logs-dictionaries': '/loginLog',
};

beforeEach(() => {
  // The home page would have the server ask an outside service.
  cy.intercept('/weather/**', { statusCode: 503 });
  cy.task<string>('loginLink').then((link) => cy.visit(link));
  cy.contains('您好').should('be.visible');
});

for (const [remote, path] of Object.entries(SCREENS)) {
  it(`shows a list of ${remote}`, () => {
    cy.visit(path);
    cy.get(`[data-remote="${remote}"] tbody tr[data-row-key]`).should('have.length.greaterThan', 0);
  });
}

it('rolls a remote back, and then runs the earlier release', () => {
  const section = `[data-deploy="${ENTERPRISES}"]`;
  const live = `${section} [data-live]`;
  cy.visit('/deploy');
  // A new remote needs a line in SCREENS.
  cy.get('[data-deploy]').should('have.length', Object.keys(SCREENS).length);
  cy.get(live).invoke('text').should('not.be.empty').as('before', { type: 'static' });
  cy.get(section)
    .contains('button', /^回\s?滚$/)
    .click();
  cy.contains('[role="dialog"] button', '确认回滚').click();
  cy.get<string>('@before').then((before) => cy.get(live).should('not.have.text', before));

  cy.get(live)
    .invoke('text')
    .then((version) => {
      cy.visit(SCREENS[ENTERPRISES]);
      cy.get(`[data-remote="${ENTERPRISES}"]`).should('have.attr', 'data-release', version.trim());
    });
});
