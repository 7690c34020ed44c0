import { Component, type ReactNode, useEffect, useLayoutEffect } from "react";
import { Router, useLocation } from "wouter";
import { useStore } from "zustand";
import { LoadingScreen } from "../ui/LoadingScreen";
import { ErrorScreen } from "./ErrorScreen";
import { followLink, loadedPages, loadPage } from "./navigation";
import { pageAt, pageText } from "./pages";

class CatchErrors extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };
  static getDerivedStateFromError = () => ({ failed: true });
  override render = () => (this.state.failed ? <ErrorScreen /> : this.props.children);
}

export function App() {
  const [path] = useLocation();
  const { name, code } = pageAt(path);
  const Page = useStore(loadedPages, (pages) => pages[name]) ?? LoadingScreen;
  // Back can lead to a page that has not been shown since a reload.
  useEffect(() => void loadPage(name), [name]);
  // Before the page's own effects, which are free to change it.
  useLayoutEffect(() => {
    document.title = pageText(name).title;
  }, [name]);

  return (
    <Router aroundNav={followLink}>
      <CatchErrors key={name}>
        <Page code={code} />
      </CatchErrors>
    </Router>
  );
}
