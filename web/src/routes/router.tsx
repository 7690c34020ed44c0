import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  type RouterHistory,
} from "@tanstack/react-router";
import { LoadingScreen } from "../ui/LoadingScreen";
import { ErrorScreen } from "./ErrorScreen";
import { type PageName, pageText } from "./pages";

const root = createRootRoute();
const getParentRoute = () => root;

/** Sets the tab's title on arrival; the page is then free to change it. */
function titled(page: PageName) {
  return () => {
    if (!import.meta.env.SSR) document.title = pageText(page).title;
  };
}

const PlayPage = lazyRouteComponent(() => import("../pages/play/PlayPage"), "PlayPage");

function TableRoute() {
  const { code } = table.useParams();
  return <PlayPage key={code} code={code} />;
}
TableRoute.preload = PlayPage.preload;

const table = createRoute({
  getParentRoute,
  path: "/wild8/play/$code",
  onEnter: titled("play"),
  component: TableRoute,
});

const routeTree = root.addChildren([
  table,
  createRoute({
    getParentRoute,
    path: "/",
    onEnter: titled("home"),
    component: lazyRouteComponent(() => import("../pages/home/HomePage"), "HomePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/wild8",
    validateSearch: ({ play }): { play?: "bots" | "mayhem" } => ({
      play: play === "bots" || play === "mayhem" ? play : undefined,
    }),
    onEnter: titled("lobby"),
    component: lazyRouteComponent(() => import("../pages/lobby/LobbyPage"), "LobbyPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/wild8/tv/{-$code}",
    onEnter: titled("tv"),
    component: lazyRouteComponent(() => import("../pages/tv/TvPage"), "TvPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/no-mercy",
    onEnter: titled("solo"),
    component: lazyRouteComponent(() => import("../pages/solo/SoloPage"), "SoloPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/rules",
    onEnter: titled("rules"),
    component: lazyRouteComponent(() => import("../pages/rules/RulesPage"), "RulesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "$",
    onEnter: titled("notFound"),
    component: lazyRouteComponent(() => import("./NotFoundPage"), "NotFoundPage"),
  }),
]);

export function createAppRouter(history?: RouterHistory) {
  let navigated = false;
  const router = createRouter({
    routeTree,
    history,
    defaultPreload: "intent",
    defaultPendingComponent: LoadingScreen,
    defaultErrorComponent: ErrorScreen,
    // The first page was already on screen, and its reader may have scrolled.
    scrollRestoration: () => navigated,
  });
  router.subscribe("onBeforeLoad", ({ fromLocation, pathChanged }) => {
    if (fromLocation && pathChanged) navigated = true;
  });
  return router;
}

declare module "@tanstack/react-router" {
  interface Register {
    router: ReturnType<typeof createAppRouter>;
  }
}
