ALTER TABLE `posts` ADD `was_ever_published` integer DEFAULT true NOT NULL;--> statement-breakpoint
CREATE INDEX `enquiries_created` ON `enquiries` (`created_at`);