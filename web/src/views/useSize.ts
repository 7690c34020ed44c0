import { useMeasure } from "./flat/useMeasure";

const readSize = ({ clientWidth, clientHeight }: HTMLElement) => ({ width: clientWidth, height: clientHeight });

export const useSize = () => useMeasure(readSize);
