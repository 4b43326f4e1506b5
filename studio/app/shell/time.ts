/** `오늘 오후 3:05`, or `3월 2일 오후 3:05`. */
export function spokenTime(milliseconds: number): string {
  const time = new Date(milliseconds);
  const isToday = time.toDateString() === new Date().toDateString();
  const day = isToday ? "오늘" : time.toLocaleDateString("ko", { month: "long", day: "numeric" });
  return `${day} ${time.toLocaleTimeString("ko", { timeStyle: "short" })}`;
}
