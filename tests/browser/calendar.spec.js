import { readFileSync } from "node:fs";
import {
  PHONE, TABLET, button, closeDialog, dialog, expect, expectDay, fillIn, importPlan, openTab, plan, playDay, playSample, test,
} from "./table.js";

const TENDAY = readFileSync(new URL("../calendars/tenday.json", import.meta.url));
const FENS = readFileSync(new URL("../calendars/calendarium.json", import.meta.url));

/** The button on Play that shows today's date. */
const dateButton = (page, date) => page.getByRole("button", { name: new RegExp(`^${date}`) });

/** Gives the calendar's file input these bytes. */
const chooseCalendar = (page, buffer) =>
  page.getByLabel("Choose a calendar file").setInputFiles({ name: "year.json", mimeType: "application/json", buffer });

/** Adds a reminder to a day of the month that is open. */
async function remind(page, day, text, secret) {
  await dialog(page).getByRole("button", { name: new RegExp(`^${day}`) }).click();
  await fillIn(dialog(page), "Reminder", text);
  await dialog(page).getByLabel("Secret", { exact: true }).setChecked(secret);
  await button(dialog(page), "Add reminder").click();
  await expect(button(dialog(page), `Remove the reminder ${text}`)).toBeVisible();
}

test("a file brings a calendar in mid-campaign, and says what it could not keep", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await playDay(page);
  await openTab(page, "Settings");
  await chooseCalendar(page, Buffer.from("{}"));
  await expect(page.getByRole("alert")).toContainText("year.json was not read: this is no export of");
  await chooseCalendar(page, TENDAY);
  await expect(page.getByRole("listitem").filter({ hasText: "The season Mud" })).toBeVisible();
  await button(page, "Save the calendar").click();
  await expect(page.getByText("The season follows the calendar.")).toBeVisible();

  await openTab(page, "Journal");
  await expect(page.getByRole("heading", { name: "Day 1 · 17 Darkening 812 AF" })).toBeVisible();
  await openTab(page, "Play");
  await page.reload();
  await dateButton(page, "18 Darkening 812 AF Hazel").click();
  await button(dialog(page), "19 Darkening, full moon").click();
  await dialog(page).getByRole("button", { name: "Skip to this day" }).click();
  await closeDialog(page);
  await expect(dateButton(page, "19 Darkening 812 AF Ivy · full moon")).toBeVisible();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expectDay(page, 2);
  await expect(page.getByText("Darkening")).toHaveCount(0);
});

test("Calendarium is read, and a format that is not is named with those that are", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await openTab(page, "Settings");
  await chooseCalendar(page, Buffer.from(JSON.stringify({ translations: {}, months: [] })));
  await expect(page.getByRole("alert")).toContainText(/from Seasons & Stars.*Fantasy-Calendar or Calendarium/);
  await chooseCalendar(page, FENS);
  await button(page, "Save the calendar").click();
  await openTab(page, "Play");
  await expect(dateButton(page, "Still Day 4")).toBeVisible();
});

test("a skip names the reminders that it passes, and the players see none of them", async ({ page }) => {
  const reminder = (day, text, secret) => ({ date: { year: 1, month: 6, day }, text, secret });
  const reminders = [reminder(4, "The toll doubles", false), reminder(6, "The cult strikes", true), reminder(20, "Harvest", false)];
  await importPlan(page, plan("drovers-way", { calendar: "plain", reminders }));
  await playDay(page);
  await dateButton(page, "2 Sunmonth 1").click();
  await dialog(page).getByRole("button", { name: /^10 Sunmonth/ }).click();
  await expect(dialog(page).getByText("Skipping would pass 2 reminders")).toBeVisible();
  await dialog(page).getByRole("button", { name: "Skip to this day" }).click();
  await closeDialog(page);
  await page.reload();
  await expect(page.getByText("The skip to today passed 2 reminders")).toBeVisible();
  await expect(page.locator(".passed .reminder")).toHaveText([/4 Sunmonth 1.*toll doubles/, /6 Sunmonth 1, secret.*cult strikes/]);
  await button(page, "Hide secrets").click();
  await expect(page.getByText("10 Sunmonth 1 ·")).toBeVisible();
  await expect(page.locator("body")).not.toContainText("cult");
});

test("the editor adds a festival, and refuses a day that the month lacks", async ({ page }) => {
  await playSample(page);
  await openTab(page, "Settings");
  await button(page, "Gregorian").click();
  await page.getByText("Months and festivals").click();
  await page.getByText("July: 31 days").click();
  await button(page.getByRole("group", { name: "July" }), "Add a festival after it").click();
  await expect(page.getByText("Festival: 1 day, outside the week")).toBeVisible();
  await fillIn(page, "Today's day", 32);
  await button(page, "Save the calendar").click();
  await expect(page.getByRole("alert")).toContainText("July has no day 32");
  await fillIn(page, "Today's day", 31);
  await button(page, "Save the calendar").click();

  await openTab(page, "Play");
  await dateButton(page, "31 July 2000 Monday").click();
  await button(dialog(page), "Later month").click();
  await expect(dialog(page).getByRole("heading", { name: "Festival 2000", exact: true })).toBeVisible();
  await button(dialog(page), "Later month").click();
  await expect(dialog(page).getByRole("heading", { name: "1 August 2000 · Tuesday" })).toBeVisible();
});

for (const [device, viewport] of Object.entries({ tablet: TABLET, phone: PHONE })) {
  test(`reminders stop Fast-forward on a ${device}, and the players see only the public one`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await importPlan(page, plan("drovers-way", { calendar: "plain", route: [{ region: "Long Acre", miles: 300 }] }));
    await dateButton(page, "1 Sunmonth 1").click();
    await remind(page, "3 Sunmonth", "The <b>fair</b> opens", false);
    await remind(page, "3 Sunmonth", "The cult strikes", true);
    await closeDialog(page);
    await expect(page.getByRole("note")).toHaveCount(0);

    await button(page, "Fast-forward").click();
    await expect(dialog(page)).toContainText("A reminder falls today");
    await closeDialog(page);
    await expectDay(page, 3);
    await expect(page.getByRole("note")).toHaveText([/The <b>fair<\/b> opens/, /Secret reminder.*The cult strikes/]);

    await button(page, "Hide secrets").click();
    // The year begins on a Monday, and 152 days are 21 weeks and 5 days.
    await expect(page.getByText("3 Sunmonth 1 · Saturday")).toBeVisible();
    await expect(page.getByRole("note")).toHaveText(["The <b>fair</b> opens"]);
    await expect(page.locator("body")).not.toContainText("cult");
  });
}
