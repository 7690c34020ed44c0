import { Component, type ReactNode, useEffect, useLayoutEffect } from "react";
import { Router, useLocation } from "wouter";
import { useStore } from "zustand";
import { usePageLanguage } from "../i18n/hooks";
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
  // A new language renders everything again, and mounts nothing again: seats, drafts and the focus stay.
  const language = usePageLanguage();
  const { name, code } = pageAt(path);
  const Page = useStore(loadedPages, (pages) => pages[name]) ?? LoadingScreen;
  // Back can lead to a page that has not been shown since a reload. One that has just failed is left alone: a second
  // try could take its Reload button from under a finger.
  useEffect(() => {
    if (!loadedPages.getState()[name]) void loadPage(name);
  }, [name]);
  // Before the page's own effects, which are free to change it.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the title is worded in the language
  useLayoutEffect(() => {
    document.title = pageText(name).title;
  }, [name, language]);

  return (
    <Router aroundNav={followLink}>
      <CatchErrors key={name}>
        <Page code={code} />
      </CatchErrors>
    </Router>
  );
}
