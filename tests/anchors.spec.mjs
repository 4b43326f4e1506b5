// Teachers have handed out links to the guides' headings, so each must still lead to its text.

import { PHONE, expect, test } from "./support.mjs";

/** The ids of each guide's headings, as they were released. */
const RELEASED = {
  "takeaway/": `배스킨라빈스-31 규칙 끝에서부터-거꾸로-생각하기 컴퓨터를-이기는-방법 규칙을-바꾸면
    무늬는-왜-되풀이될까 무더기가-여럿이면 그런디-수 모든-무더기는-님의-무더기입니다
    이름난-친척-셋 피보나치-님 위토프의-게임 케일스 나만의-게임-만들기 스스로-풀어-보기`,
  "nim/": `님 한눈에-보기 규칙 맨-위의-판을-쓰는-법 이기는-전략 따라-하면-이깁니다
    묶음으로-짝-맞추기 짝이-없는-묶음을-더하면-님-합 이진법으로-적기 님-합을-계산하기
    왜-언제나-통할까 풀어-본-예 먼저-두면-얼마나-유리할까 손으로-둘-때의-요령 힌트를-쓰는-법
    한-판-따라가기 흔한-오해 마지막-돌을-가져가면-지는-게임이다 먼저-두면-언제나-이긴다
    큰-무더기부터-줄이면-유리하다 xor를-모르면-이길-수-없다 미제르-마지막-돌이-지는-님
    유래와-역사 님을-두는-기계 자주-묻는-질문 스스로-풀어-보기 다음에-해-볼-게임`,
  "domineering/": `도미니어링 한눈에-보기 규칙 이-글의-판과-다른-규칙 판을-읽는-네-가지-말 놓을-곳
    최대-개수 전용-자리 공용-자리 세어서-승부-알기 처음-배우는-전략
    틀린-조언-상대의-전용-자리를-메워라 틀린-조언-전용-자리가-더-많으면-서두를-것-없다
    자주-하는-실수 네-가지-연습 연습-1-첫-수-견주기 연습-2-구석에-전용-자리-만들기
    연습-3-끝내기-세기 연습-4-놓을-곳과-놓을-개수는-다릅니다 기기-하나로-둘이-두기
    누가-이길까 역사 스스로-풀어-보기`,
  "tictactoe/": `틱택토 규칙 이기는-법과-지지-않는-법 위협 이중-위협 이중-위협-막기 한-판-따라가기
    서로-잘-두면-비깁니다 돌리고-뒤집으면-같은-판 게임-나무 끝에서부터-거꾸로-따지기
    빈-판에서-시작하는-나무 틱택토를-두는-기계 스스로-풀어-보기`,
  "hanoi/": `하노이의-탑 규칙 작은-탑부터-세어-보기 가장-큰-원반의-한-수 재귀 최소-횟수의-공식
    세상이-끝나는-날 흩어진-원반-모으기 배치의-그래프 기둥이-네-개라면 스스로-풀어-보기`,
  "baseball/": `숫자-야구 규칙 답에서-알아내기 후보-세기 좋은-추측 추측은-후보를-나눕니다
    비밀일-수-없는-추측 몇-번이면-충분할까요 역할-바꾸기 컬러-코드-추리 역사 스스로-풀어-보기
    수업에서-쓰기`,
  "omok/": `오목 규칙부터-정합시다 막아야-하는-모양 바로-막아야-하는-4 열린-4 열린-3 이기는-법
    사삼 연속-4 금수 삼삼 거짓-금수 금수-노리기 막는-법 증명한-수와-어림한-수
    스스로-풀어-보기`,
};

/** Where a section is now, if it has moved to a page that goes further: its page and its heading. */
const MOVED = {
  "takeaway/#무늬는-왜-되풀이될까": ["takeaway/more/", "무늬는 왜 되풀이될까"],
  "takeaway/#이름난-친척-셋": ["takeaway/more/", "널리 알려진 게임 세 가지"],
  "takeaway/#피보나치-님": ["takeaway/more/", "피보나치 님"],
  "takeaway/#위토프의-게임": ["takeaway/more/", "위토프 게임"],
  "takeaway/#케일스": ["takeaway/more/", "케일스"],
  "takeaway/#무더기가-여럿이면": ["nim/grundy/", "무더기가 여럿이면"],
  "takeaway/#그런디-수": ["nim/grundy/", "그런디 수 구하기"],
  "takeaway/#모든-무더기는-님의-무더기입니다": ["nim/grundy/", "님으로 바꾸어 풀기"],
  "nim/#이진법으로-적기": ["nim/more/", "이진법으로 적기"],
  "nim/#님-합을-계산하기": ["nim/more/", "님 합 계산하기"],
  "nim/#왜-언제나-통할까": ["nim/more/", "왜 언제나 통할까"],
  "nim/#풀어-본-예": ["nim/more/", "예제 풀이"],
  "nim/#먼저-두면-얼마나-유리할까": ["nim/more/", "먼저 두면 얼마나 유리할까"],
  "nim/#손으로-둘-때의-요령": ["nim/more/", "손으로 둘 때의 요령"],
  "nim/#흔한-오해": ["nim/more/", "흔한 오해"],
  "nim/#마지막-돌을-가져가면-지는-게임이다": ["nim/more/", "마지막 돌을 가져가면 지는 게임이다"],
  "nim/#먼저-두면-언제나-이긴다": ["nim/more/", "먼저 두면 언제나 이긴다"],
  "nim/#큰-무더기부터-줄이면-유리하다": ["nim/more/", "큰 무더기부터 줄이면 유리하다"],
  "nim/#xor를-모르면-이길-수-없다": ["nim/more/", "XOR를 모르면 이길 수 없다"],
  "nim/#미제르-마지막-돌이-지는-님": ["nim/more/", "미제르"],
  "nim/#유래와-역사": ["nim/more/", "유래와 역사"],
  "nim/#님을-두는-기계": ["nim/more/", "님을 두는 기계"],
  "nim/#자주-묻는-질문": ["nim/more/", "자주 묻는 질문"],
};

test.use(PHONE);

for (const [guide, ids] of Object.entries(RELEASED)) {
  test(`every released heading of ${guide} is there, or a link to it is`, async ({ page }) => {
    const target = page.locator(":target");
    for (const id of ids.split(/\s+/)) {
      await page.goto(`${process.env.HOST}/site/${guide}#${id}`);
      await expect(target, id).toBeInViewport();
      const moved = MOVED[`${guide}#${id}`];
      if (moved) {
        await target.getByRole("link").tap();
        await page.waitForURL((url) => url.pathname === `/site/${moved[0]}`);
        await expect(target, id).toContainText(moved[1]);
        await expect(target, id).toBeInViewport();
      }
      await expect(target.and(page.getByRole("heading")), id).toHaveCount(1);
    }
  });
}
