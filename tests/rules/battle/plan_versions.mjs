// Reads a battle's events as JSON, and prints the rows of the red senior's latest stage.

import { json } from "node:stream/consumers";
import { stagesOf } from "../../../static/battle/master/plan-versions.js";

const [latest] = stagesOf(await json(process.stdin), "red", "initiator");
console.log(JSON.stringify(latest.rows));
