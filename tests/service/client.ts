import createClient from "openapi-fetch";
import type { paths } from "./judge.js";

const judge = createClient<paths>({ baseUrl: process.argv[2] });
const { data, error } = await judge.POST("/v1/rulings/sentence", {
  body: { cards: ["at a castle", { text: "Pip", type: "noun" }, "blasted off"] },
});
if (error) throw new Error(error.detail);
console.log(data.verdict, data.sentence);

// @ts-expect-error: answers are typed, so a misspelt field does not compile.
data.sentense;
