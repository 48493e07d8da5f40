import { afterAll } from "vitest";
import { tidyUp } from "./table.ts";

afterAll(tidyUp);
