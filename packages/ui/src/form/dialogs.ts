// One chunk, loaded when the first dialog opens.
export { RecordForm } from './record-form';
export { RecordView } from './record-view';
