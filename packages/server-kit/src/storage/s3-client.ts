import { S3Client } from '@aws-sdk/client-s3';
import { MINUTE } from '@qmc/database';
import { ObjectStoreError } from './object-store';
import type { ObjectStore } from './object-store';

// A paused video holds its connection, and must not make other files wait for one.
const AGENT = { keepAlive: true, maxSockets: Infinity };

// These only free the space of unfinished uploads, and take rights of their own, which a key may lack.
const OPTIONAL_COMMANDS = ['ListMultipartUploadsCommand', 'AbortMultipartUploadCommand'];
const REFUSALS = ['AccessDenied', 'NotImplemented', 'MethodNotAllowed'];

/** Whatever the SDK would take from AWS variables, ~/.aws or a metadata service is given here. */
export function s3Client({ endpoint, region, accessKey, secretKey, pathStyle }: ObjectStore): S3Client {
  // Its notice about later versions would break the JSON log. This version is pinned.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const client = new S3Client({
    endpoint,
    region,
    credentials: { accessKeyId: accessKey, secretAccessKey: secretKey },
    forcePathStyle: pathStyle,
    defaultsMode: 'standard',
    authSchemePreference: [],
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    disableS3ExpressSessionAuth: true,
    retryMode: 'standard',
    maxAttempts: 3,
    // Many compatible stores refuse the newer checksums. The signature covers each body anyway.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: 5000,
      // Until the reply begins.
      requestTimeout: 2 * MINUTE,
      throwOnRequestTimeout: true,
      httpAgent: AGENT,
      httpsAgent: AGENT,
    },
  });
  client.middlewareStack.add(
    (next, context) => (args) =>
      next(args).catch((cause: unknown) => {
        const error = new ObjectStoreError(cause);
        if (OPTIONAL_COMMANDS.includes(context.commandName ?? '') && REFUSALS.includes(error.reason))
          return { output: { $metadata: {} }, response: undefined };
        throw error;
      }),
    { step: 'initialize', priority: 'high' },
  );
  return client;
}
