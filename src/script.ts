// The entry of the classic script. It exports nothing, so that it adds no global.
import './index.ts';
