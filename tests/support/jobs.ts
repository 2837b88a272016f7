/** Runs in the page. Holds each job back until the test lets it go, and counts the ended workers. */
export function holdJobs() {
  const { postMessage, terminate } = Worker.prototype;
  Object.assign(window, { held: [], ended: 0 });
  Worker.prototype.postMessage = function (data) {
    if (data.name) window.held.push(() => postMessage.call(this, data));
    else postMessage.call(this, data);
  };
  Worker.prototype.terminate = function () {
    window.ended++;
    terminate.call(this);
  };
}
