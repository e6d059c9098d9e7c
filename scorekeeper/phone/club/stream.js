// Following an address that sends itself again whenever it changes.

const SILENCE = 25000; // the server pings every 10 s

/**
 * `refresh` fetches it once, and says whether that worked.
 * @param {string} address
 * @param {{show: (text: string) => void, refresh: () => Promise<boolean>, connected: (is: boolean) => void}} reader
 */
export function follow(address, { show, refresh, connected }) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  /** @param {number} wait */
  function connectIn(wait) {
    clearTimeout(timer);
    timer = setTimeout(connect, wait);
  }

  function connect() {
    source?.close();
    clearTimeout(timer);
    if (document.hidden) return; // a browser has only six connections to a server
    const own = new EventSource(address);
    source = own;
    connectIn(SILENCE);
    own.onmessage = ({ data }) => {
      connected(true);
      connectIn(SILENCE);
      const text = JSON.parse(data);
      if (text) show(text);
    };
    own.onerror = async () => {
      own.close();
      connectIn(1000);
      if (!(await refresh()) && source?.readyState !== EventSource.OPEN) connected(false);
    };
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", () => connected(false));
  addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
}
