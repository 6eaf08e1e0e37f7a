/** From an address to its page. Only the front page comes with the first script, so that a slow phone shows it soon. */
import type { ComponentChild } from "preact";
import { type Loading, useLoad } from "./net/hooks";
import { FrontPage } from "./pages/FrontPage";
import { Failure, NotFound, Pending } from "./pages/problems";

interface Place {
  /** What stands for the `*` in the route. */
  id: string;
  /** The link's fragment. */
  secret: string;
  /** `?watch` shows only what is public, even to a player: it is for a screen that everyone can see. */
  watching: boolean;
}

export type Routes = Record<string, (place: Place) => ComponentChild>;

const GROUPS = { match: () => import("./match/routes"), club: () => import("./club/routes") };
const fetched: Routes = { "": () => <FrontPage /> };

function routeOf(pathname: string): string {
  const parts = pathname.split("/").filter(Boolean);
  return parts.map((part, index) => (index === 1 ? "*" : part)).join("/");
}

/** On the front page a match is likeliest to be wanted next, but it must not hold up what that page waits for. */
export function usePagesFor(pathname: string, hasEntered: boolean): Loading<boolean> {
  const route = routeOf(pathname);
  const group = route === "" || route === "match/*" ? "match" : "club";
  const isWanted = route !== "" || hasEntered;
  return useLoad(async () => {
    if (isWanted) Object.assign(fetched, (await GROUPS[group]()).default);
    return isWanted;
  }, [group, isWanted]);
}

export function Page({ url, pages }: { url: URL; pages: Loading<boolean> }) {
  const route = routeOf(url.pathname);
  const id = url.pathname.split("/").filter(Boolean)[1] ?? "";
  const page = Object.hasOwn(fetched, route) ? fetched[route] : undefined;
  if (page) return page({ id, secret: url.hash.slice(1), watching: url.searchParams.has("watch") });
  // A browser never asks twice for a script that failed, and an upgrade may have replaced it.
  if (pages.error) return <Failure error={pages.error} retry={() => location.reload()} />;
  return pages.value ? <NotFound /> : <Pending />;
}
