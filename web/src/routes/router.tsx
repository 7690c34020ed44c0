import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  type RouterHistory,
} from "@tanstack/react-router";
import { pageText } from "../text/site";
import { ErrorScreen } from "./ErrorScreen";
import { LoadingScreen } from "../ui/LoadingScreen";

const root = createRootRoute();
const getParentRoute = () => root;

/** Sets the tab's title on arrival; the page is then free to change it. */
function titled({ title }: { title: string }) {
  return () => {
    if (!import.meta.env.SSR) document.title = title;
  };
}

const TablePage = lazyRouteComponent(() => import("../table/TablePage"), "TablePage");

function TableRoute() {
  const { code } = table.useParams();
  return <TablePage key={code} code={code} />;
}
TableRoute.preload = TablePage.preload;

const table = createRoute({
  getParentRoute,
  path: "/wild8/play/$code",
  onEnter: titled(pageText.table),
  component: TableRoute,
});

const routeTree = root.addChildren([
  table,
  createRoute({
    getParentRoute,
    path: "/",
    onEnter: titled(pageText.home),
    component: lazyRouteComponent(() => import("../pages/home/HomePage"), "HomePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/wild8",
    validateSearch: ({ play }): { play?: "bots" } => ({ play: play === "bots" ? play : undefined }),
    onEnter: titled(pageText.lobby),
    component: lazyRouteComponent(() => import("../pages/lobby/LobbyPage"), "LobbyPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/no-mercy",
    onEnter: titled(pageText.noMercy),
    component: lazyRouteComponent(() => import("../no-mercy/NoMercyPage"), "NoMercyPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/rules",
    onEnter: titled(pageText.rules),
    component: lazyRouteComponent(() => import("../pages/rules/RulesPage"), "RulesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "$",
    onEnter: titled(pageText.notFound),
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
