#if UNITY_EDITOR || (DEVELOPMENT_BUILD && !UNITY_WEBGL)
namespace Arcwright
{
    using System;
    using System.Collections.Concurrent;
    using System.IO;
    using System.Net.WebSockets;
    using System.Text;
    using System.Threading;
    using System.Threading.Tasks;

    /// <summary>
    /// One connection to the editor. The game's thread only meets its two queues.
    /// </summary>
    internal sealed class LinkConnection
    {
        const int MostMessageBytes = 1 << 20;
        const int MostUnread = 4096; // messages; past that, the editor sees a stall

        struct Outgoing
        {
            public Func<string> text;
            public int bytes;
        }

        readonly ConcurrentQueue<LinkValues> unread = new ConcurrentQueue<LinkValues>();
        readonly ConcurrentQueue<Outgoing> unsent = new ConcurrentQueue<Outgoing>();
        readonly SemaphoreSlim hasUnsent = new SemaphoreSlim(0);
        int unsentBytes;

        public int UnsentBytes => Volatile.Read(ref unsentBytes);

        public bool TryReceive(out LinkValues message) => unread.TryDequeue(out message);

        public void Send(string text) => Send(() => text, text.Length);

        /// <summary>The text, of about that size, is made on the socket's thread.</summary>
        public void Send(Func<string> text, int bytes)
        {
            Interlocked.Add(ref unsentBytes, bytes);
            unsent.Enqueue(new Outgoing { text = text, bytes = bytes });
            hasUnsent.Release();
        }

        /// <summary>Until the editor closes the socket. It throws if that fails.</summary>
        public async Task Receive(WebSocket socket, CancellationToken stop)
        {
            var buffer = new ArraySegment<byte>(new byte[1 << 14]);
            var message = new MemoryStream();
            while (message.Length <= MostMessageBytes)
            {
                while (unread.Count >= MostUnread) await Task.Delay(50, stop);
                WebSocketReceiveResult part = await socket.ReceiveAsync(buffer, stop);
                if (part.MessageType == WebSocketMessageType.Close) return;
                message.Write(buffer.Array, 0, part.Count);
                if (!part.EndOfMessage) continue;
                string text = Encoding.UTF8.GetString(message.GetBuffer(), 0, (int)message.Length);
                unread.Enqueue(LinkValues.Parse(text));
                message.SetLength(0);
            }
        }

        /// <summary>Until it is stopped, or the socket fails.</summary>
        public async Task Transmit(WebSocket socket, CancellationToken stop)
        {
            while (true)
            {
                await hasUnsent.WaitAsync(stop);
                unsent.TryDequeue(out Outgoing next);
                var bytes = new ArraySegment<byte>(Encoding.UTF8.GetBytes(next.text()));
                await socket.SendAsync(bytes, WebSocketMessageType.Text, true, stop);
                Interlocked.Add(ref unsentBytes, -next.bytes);
            }
        }
    }

    /// <summary>
    /// Keeps a connection to the editor, on the thread pool, until it is disposed.
    /// </summary>
    internal sealed class LinkSocket : IDisposable
    {
        const int RetryMilliseconds = 1000, ConnectMilliseconds = 3000;
        const WebSocketCloseStatus Replaced = (WebSocketCloseStatus)4000; // by another game

        readonly CancellationTokenSource stopping = new CancellationTokenSource();
        readonly Func<string> findAddress;
        readonly string hello;
        volatile LinkConnection connection;
        volatile string refusal;

        /// <summary>The address is asked for anew at each try, and off the game's thread.</summary>
        public LinkSocket(Func<string> findAddress, string hello)
        {
            this.findAddress = findAddress;
            this.hello = hello;
            Task.Run(() => KeepConnected());
        }

        /// <summary>Null while there is none. Each is new, so nothing stale is ever sent.</summary>
        public LinkConnection Connection => connection;

        /// <summary>Why the last address can't be used, or null.</summary>
        public string Refusal => refusal;

        public void Dispose() => stopping.Cancel();

        async Task KeepConnected()
        {
            string lostTo = null; // the address at which another game has taken its place
            while (!stopping.IsCancellationRequested)
            {
                try
                {
                    string address = findAddress();
                    if (address != lostTo && IsUsable(address, out Uri uri) &&
                        await Talk(uri) == Replaced)
                        lostTo = address;
                }
                catch (Exception)
                {
                    // The editor is not there, which each runtime says in its own way.
                }
                connection = null;
                await Task.Delay(RetryMilliseconds);
            }
        }

        bool IsUsable(string address, out Uri uri)
        {
            bool isUsable = Uri.TryCreate(address, UriKind.Absolute, out uri) &&
                            uri.Scheme == "ws" &&
                            (uri.Host == "127.0.0.1" || uri.Host == "localhost");
            refusal = isUsable || string.IsNullOrEmpty(address)
                ? null
                : "The link's address must start with ws://127.0.0.1 or ws://localhost.";
            return isUsable;
        }

        async Task<WebSocketCloseStatus?> Talk(Uri uri)
        {
            using (var socket = new ClientWebSocket())
            using (var talking = CancellationTokenSource.CreateLinkedTokenSource(stopping.Token))
            {
                socket.Options.Proxy = null;
                talking.CancelAfter(ConnectMilliseconds);
                await socket.ConnectAsync(uri, talking.Token);
                talking.CancelAfter(Timeout.Infinite);

                var fresh = new LinkConnection();
                fresh.Send(hello);
                connection = fresh;
                Task receiving = fresh.Receive(socket, talking.Token);
                await Task.WhenAny(receiving, fresh.Transmit(socket, talking.Token));
                // A send fails as soon as the editor closes, and its reason is still to be read.
                await Task.WhenAny(receiving, Task.Delay(RetryMilliseconds, talking.Token));
                talking.Cancel();
                return socket.CloseStatus;
            }
        }
    }
}
#endif
