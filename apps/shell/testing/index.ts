export { OfficeService } from './office-service';
export { OidcService } from './oidc-service';
