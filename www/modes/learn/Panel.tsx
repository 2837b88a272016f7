// What stands under a page's words, and the bar that turns the pages.

import "./Panel.css";
import "../../widgets/bar.css";
import type { JSX } from "preact";
import { Button, Choice, Rich } from "../../widgets/controls";
import { PAGES } from "./pages";
import { type LearnProps, TOOLS } from "./tools";

export function Panel(props: LearnProps): JSX.Element {
  const { state, send, t } = props;
  const { page, demo } = state.own;
  const { choices, tools = [] } = page;
  const words = t.lesson[page.name];
  return (
    <div class="lesson" key={page.name}>
      {"answers" in words && (
        <Question {...props} question={words.question} answers={words.answers} />
      )}
      {choices && "choices" in words && (
        <Choice
          name={t.learn.board}
          choices={[...choices.keys()]}
          chosen={choices.indexOf(demo)}
          label={(index) => words.choices[index]}
          choose={(index) => send({ type: "choose", demo: choices[index] ?? demo })}
        />
      )}
      {tools.map((name) => {
        const Tool = TOOLS[name];
        return <Tool key={name} {...props} />;
      })}
    </div>
  );
}

type QuestionProps = LearnProps & { question: string; answers: { text: string; why: string }[] };

function Question({ state, send, question, answers }: QuestionProps): JSX.Element {
  const { answer, page } = state.own;
  return (
    <>
      <fieldset class="question">
        <legend>{question}</legend>
        {answers.map(({ text }, index) => (
          <Button
            key={text}
            aria-pressed={index === answer}
            onClick={() => send({ type: "reply", answer: index })}
          >
            {text}
          </Button>
        ))}
      </fieldset>
      <p class={`reply ${answer === page.right ? "right" : ""}`} role="status">
        <Rich text={answers[answer ?? -1]?.why ?? ""} />
      </p>
    </>
  );
}

export function Bar({ state, send, t }: LearnProps): JSX.Element {
  const index = PAGES.indexOf(state.own.page);
  return (
    <nav class="bar pages" aria-label={t.learn.pages}>
      <Button icon="back" idle={index === 0} onClick={() => send({ type: "turn", by: -1 })}>
        {t.learn.back}
      </Button>
      <div class="dots">
        {PAGES.map(({ name }, other) => (
          <Button
            key={name}
            name={`${other + 1}. ${t.lesson[name].text.split("\n")[0]}`}
            aria-pressed={other === index}
            onClick={() => send({ type: "turn", by: other - index })}
          />
        ))}
      </div>
      <span class="position">{t.learn.position(index + 1, PAGES.length)}</span>
      <Button
        class="primary onward"
        icon="next"
        idle={index === PAGES.length - 1}
        onClick={() => send({ type: "turn", by: 1 })}
      >
        {t.learn.next}
      </Button>
    </nav>
  );
}
