import { executeServerCommand } from '@web/test-runner-commands';

const played = [];
let prints;

const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...args) {
  played.push(this.buffer);
  return start.apply(this, args);
};

beforeEach(() => {
  played.length = 0;
});

/** The names of the sounds that this test has played, found from their samples. */
export async function heard() {
  if (played.length > 0) prints ??= await executeServerCommand('sound-prints', played[0].sampleRate);
  return played.map((buffer) => {
    const sum = buffer.getChannelData(0).reduce((total, sample) => total + Math.abs(sample), 0);
    return prints?.find((print) => print.length === buffer.length && Math.abs(print.sum - sum) < 0.1)?.name;
  });
}
